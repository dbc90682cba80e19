"""What all games share in drawing: the palette, pawns, dice and templates."""
