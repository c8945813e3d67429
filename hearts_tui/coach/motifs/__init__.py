"""Finds the facts that speak for one move against another: a module for each kind of move."""
