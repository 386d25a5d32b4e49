"""The campaign's story: what is remembered, what comes next, and what a scene's steps do."""
