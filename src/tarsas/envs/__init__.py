"""The games in the shapes of PettingZoo, Gymnasium and OpenSpiel. Each module needs its library's extra."""
