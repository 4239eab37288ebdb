"""Operating system services: paths, atomic writes, standard streams and processes."""
