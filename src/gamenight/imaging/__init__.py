"""Private: turns an untrusted image file into a clean picture, in a process of its own.

It imports nothing else of Game Night, so that such a process starts quickly.
"""
