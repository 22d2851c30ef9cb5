proportion-lab:
  counts: [7, 7, 1]
