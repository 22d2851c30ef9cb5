proportion-lab:
  level: 0.80
