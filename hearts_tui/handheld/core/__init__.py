"""The parts that every page is built from: the canvas, layouts, actions and the case."""
