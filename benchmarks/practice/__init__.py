"""Today's practice on simulated pupils who learn and forget. It says nothing of real children."""
