"""Rules over the same graph and simulator that probe uses."""
