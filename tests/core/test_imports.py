import grimp


def test_no_file_is_in_an_import_circle():
    """Imports inside functions and under TYPE_CHECKING count too."""
    graph = grimp.build_graph("tarsas", cache_dir=None)
    circles = [
        " -> ".join([module, *way_back])
        for module in sorted(graph.modules)
        for imported in sorted(graph.find_modules_directly_imported_by(module))
        if (way_back := graph.find_shortest_chain(imported, module))
    ]
    assert circles == []
