from tarsas.press.ink import INK, WHITE, save_ink
from tarsas.press.markup import read


def test_a_double_line_keeps_its_gap_when_the_grass_is_gone():
    drawing = read(
        '<path class="ornament" fill="#3fa457"/>'
        '<g fill="none"><path stroke="#fff" stroke-width="9"/><path stroke="#3fa457" stroke-width="3"/></g>',
        "svg",
    )
    save_ink(drawing)
    line, gap = drawing.iter("path")
    assert line.get("stroke") != WHITE == gap.get("stroke")


def test_white_lettering_turns_dark_with_its_ground_gone():
    drawing = read(
        f'<rect fill="{INK}" stroke="{INK}"/><text fill="#fff"/><text class="big reversed"/>', "svg"
    )
    save_ink(drawing)
    ground, painted, styled = drawing
    assert (ground.get("fill"), painted.get("style"), styled.get("class")) == (WHITE, f"fill:{INK}", "big")
