"""The Voila app, its kernels, joining a class, and the teacher's page."""
