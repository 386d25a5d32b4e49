"""The computer as GM, as the monsters and as any hero. It acts only by the game's commands."""
