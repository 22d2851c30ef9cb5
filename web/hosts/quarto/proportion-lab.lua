-- {{< proportion-lab view=posterior data=12/20 figure=posterior.png alt="..." >}}
-- In HTML this is a live lab, with the figure as its fallback. Elsewhere it is the figure and a link.

local stringify = pandoc.utils.stringify
local entities = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }

local function escaped_for_html(text)
  return (text:gsub('[&<>"]', entities))
end

local function escaped_for_link(text)
  return (text:gsub("[^A-Za-z0-9_.,/:%-]", function(byte)
    return ("%%%02X"):format(byte:byte())
  end))
end

local switches = { "lecture" }
local switch_words = { ["true"] = "on", ["false"] = "off" }
local reader = quarto.utils.resolve_path("names.ts")
local typed

--- The names under `proportion-lab` in the document and its project, as they were typed.
local function typed_names()
  if not typed then
    local input = quarto.doc.input_file
    local project = quarto.project.directory or pandoc.path.directory(input)
    typed = quarto.json.decode(pandoc.pipe(quarto.config.cli_path(), { "run", reader, input, project }, ""))
  end
  return typed
end

--- The shortcode's names over those under `proportion-lab` in the document or project.
local function names_of(given, meta)
  local names = {}
  local shared = meta["proportion-lab"]
  for _, source in ipairs(shared and { shared, typed_names(), given } or { given }) do
    for name, value in pairs(source) do
      names[name] = stringify(value)
    end
  end
  for _, name in ipairs(switches) do
    names[name] = names[name] and (switch_words[names[name]:lower()] or names[name])
  end
  return names
end

--- In a fixed order, so that an unchanged chapter renders to the same bytes.
local function spelt(scenario, spell, between)
  local parts = {}
  for name, text in pairs(scenario) do
    table.insert(parts, spell(name, text))
  end
  table.sort(parts)
  return table.concat(parts, between)
end

local function link_to(scenario)
  local home = scenario.home
  if not home or home == "" then
    return nil
  end
  -- An author locks a figure for its place in a chapter, and not the page that its link opens.
  scenario.home, scenario.lock = nil, nil
  local fragment = spelt(scenario, function(name, text)
    return escaped_for_link(name) .. "=" .. escaped_for_link(text)
  end, "&")
  return pandoc.Link("Open this figure in Proportion Lab", home:gsub("#.*", "") .. "#" .. fragment)
end

local function live(scenario, figure)
  quarto.doc.add_html_dependency({ name = "proportion-lab", version = "VERSION", scripts = { "proportion-lab.js" } })
  local attributes = spelt(scenario, function(name, text)
    return (' %s="%s"'):format(escaped_for_html(name), escaped_for_html(text))
  end, "")
  return pandoc.Inlines({
    pandoc.RawInline("html", "<proportion-lab" .. attributes .. ">"),
    figure or pandoc.RawInline("html", "<noscript>This figure needs JavaScript and WebAssembly.</noscript>"),
    pandoc.RawInline("html", "</proportion-lab>"),
  })
end

local function still(scenario, figure)
  local link = link_to(scenario)
  if not link then
    quarto.log.warning("proportion-lab: this format gets no link until `home` says where index.html is published.")
  end
  local words = link or pandoc.Emph("This figure is interactive in the web edition.")
  return pandoc.Inlines(figure and { figure, pandoc.LineBreak(), words } or { words })
end

return {
  ["proportion-lab"] = function(unnamed, given, meta)
    if #unnamed > 0 then
      local message = ('proportion-lab: "%s" has no name. Write name="value".'):format(stringify(unnamed[1]))
      quarto.log.warning(message)
      return pandoc.Strong(message)
    end
    local scenario = names_of(given, meta)
    -- Without the class, reveal.js lifts a slide's only image out of the lab.
    local look = pandoc.Attr("", { "nostretch" }, { ["fig-alt"] = scenario.alt })
    local figure = scenario.figure and pandoc.Image({}, scenario.figure, "", look)
    scenario.figure, scenario.alt = nil, nil
    return (quarto.doc.is_format("html:js") and live or still)(scenario, figure)
  end,
}
