"""What the simulator found, as a person reads it: next steps, owners, gaps and the acceptance answer."""
