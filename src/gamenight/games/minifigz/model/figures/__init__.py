"""Figures in a battle: finding them, standing them somewhere, and how they fall."""
