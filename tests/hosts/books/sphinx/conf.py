project = "A small book"
html_theme = "pydata_sphinx_theme"
html_theme_options = {"navigation_with_keys": True}
html_static_path = ["_static"]
# Notebook extensions load RequireJS, which captures any script that offers itself as a module.
html_js_files = ["require.js", "proportion-lab.js"]
mathjax_path = "mathjax/tex-chtml.js"
