"""Write your own Minifigz bot: subclass `Bot`, and name it to `gamenight minifigz simulate`.

>>> class Pacifist(Bot):
...     def choose(self, turn: Turn) -> Order:
...         return turn.finish()
"""

from gamenight.games.minifigz.bots.own import Attack, Bot, Figure, Order, Turn

__all__ = ["Attack", "Bot", "Figure", "Order", "Turn"]
