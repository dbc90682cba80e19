"""What bots are called, at a table and in the terminal."""

from tarsas.spec import GameSpec
from tarsas.words.voice import Voice, later

BOT_TITLES = {
    "easy": later("Easy bot"),
    "medium": later("Medium bot"),
    "expert": later("Expert bot"),
    "random": later("Random bot"),
}
BOT_NAMES = ("Robi", "Csipi", "Zümi", "Kütyü", "Bitke", "Csavar")


def bot_titles(spec: GameSpec, voice: Voice) -> dict[str, str]:
    """The levels, and after them the ladder's opponents."""
    say = voice.of(spec.package).say
    levels = {level: voice.say(title) for level, title in BOT_TITLES.items()}
    return levels | {it.id: f"{it.name}, {say(it.epithet)}" for it in spec.opponents().values()}
