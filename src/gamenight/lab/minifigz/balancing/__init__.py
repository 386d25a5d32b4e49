"""Making a fight fair: estimate the candidates, then fight the likeliest to confirm it."""
