proportion-lab:
  shares: [0.25, 0.25, 0.5]
