"""What every page is built on: the stack of pages, their actions, the layouts and the case."""
