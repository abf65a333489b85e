# Why a door of the house stays shut.

story-house-no-such-door = The house has no such door.
story-house-too-few-keys = This door takes { $needed } keys, and you have won { $held } together.
story-house-stuck = This door is stuck, through no fault of yours.
