"""Trains the nightmare's policy by PPO. docs/candles/nightmare.md has the method."""
