"""The parts that both environments' trainer adapters share."""
