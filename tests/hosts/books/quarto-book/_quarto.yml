project:
  type: book
book:
  title: A small book
  chapters: [index.qmd, next.qmd]
format:
  html:
    theme:
      light: cosmo
      dark: darkly
    html-math-method:
      method: mathjax
      url: /mathjax/tex-chtml.js
proportion-lab:
  home: https://example.org/lab/index.html
