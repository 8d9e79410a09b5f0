"""Trains GameNet, the network that is the house: see docs/candles/training.md."""
