bookdown::gitbook:
  includes:
    in_header: lab.html
