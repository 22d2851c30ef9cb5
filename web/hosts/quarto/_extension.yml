title: Proportion Lab
author: The Proportion Lab authors
version: VERSION
quarto-required: ">=1.4.0"
contributes:
  shortcodes:
    - proportion-lab.lua
