-- Run by `pandoc lua` in a scratch folder: source.md becomes out.docx, out.html and out.typ.
-- The source may be an agent's, so only its text and structure are kept.

local function read(name)
  local file = assert(io.open(name, "rb"))
  return file:read("a")
end

local function write(name, content)
  local file = assert(io.open(name, "wb"))
  file:write(content)
  file:close()
end

local job = pandoc.json.decode(read("job.json"), false)
local stringify = pandoc.utils.stringify
local DIALECT = "markdown-raw_html-raw_tex-raw_attribute-native_divs-native_spans"
  .. "-tex_math_dollars-latex_macros-auto_identifiers"

local doc = pandoc.read(read("source.md"), DIALECT)
local lang = stringify(doc.meta.lang or "en"):match("^%l%l%l?$") or
  stringify(doc.meta.lang or ""):match("^%l%l%l?%-%w[%w-]*$") or "en"
local language = lang:match("^%l+")
local labels = job.labels[language] or job.labels.en

local function references()
  local merged, seen = pandoc.List(), {}
  local library = pandoc.read(read("library.md"), DIALECT).meta.references
  for _, list in ipairs({ doc.meta.references or {}, library or {} }) do
    for _, item in ipairs(list) do
      local id = stringify(item.id or "")
      if not seen[id] then merged:insert(item) end
      seen[id] = true
    end
  end
  return merged
end

local numeric = stringify(doc.meta["citation-style"] or "") == "numeric"
doc.meta = {
  title = doc.meta.title,
  author = doc.meta.author,
  nocite = doc.meta.nocite,
  references = references(),
}

local names, counts = {}, { fig = 0, tbl = 0 }

-- Quarto's other way to caption a table: a div with its id, and a last paragraph.
local function captioned_table(div)
  local tbl, caption = table.unpack(div.content)
  if #div.content ~= 2 or tbl.t ~= "Table" or caption.t ~= "Para" or div.identifier == "" then
    return nil
  end
  tbl.identifier = div.identifier
  tbl.caption.long = { pandoc.Plain(caption.content) }
  return tbl
end

local function number(float, kind)
  local id, first = float.identifier, float.caption.long[1]
  if not first then return nil end
  counts[kind] = counts[kind] + 1
  names[id] = labels[kind] .. "\u{a0}" .. counts[kind]
  first.content = { pandoc.Str(names[id] .. ":"), pandoc.Space() } .. first.content
  float.caption.long = { first }
  return float
end

-- Chinese has no spaces, so pandoc misses a label after a character, and runs one on into the next.
local function label_in(text)
  return (text:gsub("@([a-z]+[-_][A-Za-z0-9_-]*[A-Za-z0-9])", names))
end

local function crossref(cite)
  local kind = cite.citations[1].id:match("^([a-z]+)[-_]")
  if not (kind and counts[kind]) then return nil end
  local targets = cite.citations:map(function(one)
    return (label_in("@" .. one.id):gsub("^@", "?@"))
  end)
  return pandoc.Str(table.concat(targets, ", "))
end

-- Attributes go, because the writers turn some of them into scripts and Typst code.
local function bare(element)
  element.attr = pandoc.Attr()
  return element
end

local function unwrap(element) return element.content end

local function image(picture)
  local file = job.images[picture.src:gsub("^%./", "")]
  if not file then
    print("the image " .. picture.src .. " is not one of the ledger's figures")
    return {}
  end
  return pandoc.Image({}, file)
end

local function conditional(div)
  local visible = div.classes:includes("content-visible")
  local format = div.attributes["when-format"]
  if not format or not (visible or div.classes:includes("content-hidden")) then
    return div.identifier == "refs" and pandoc.Div({}, { id = "refs" }) or div.content
  end
  return pandoc.Div(div.content, { [visible and "only" or "except"] = format })
end

doc = doc:walk({ Div = captioned_table }):walk({
  Figure = function(figure) return number(figure, "fig") end,
  Table = function(tbl) return number(tbl, "tbl") end,
}):walk({
  Str = function(word) return pandoc.Str(label_in(word.text)) end,
  Cite = crossref, Image = image, Div = conditional, Span = unwrap, Link = unwrap,
  Header = bare, Figure = bare, Table = bare, Code = bare, CodeBlock = bare,
})

doc.meta.lang = lang
doc.meta.csl = numeric and "numeric.csl" or "author-date.csl"
doc.meta["link-bibliography"] = false
doc = pandoc.utils.citeproc(doc)
doc.meta = { title = doc.meta.title, author = doc.meta.author, lang = lang }

local function edition(format)
  return doc:walk({
    Cite = unwrap,
    Div = function(div)
      local only, except = div.attributes.only, div.attributes.except
      if not (only or except) then return nil end
      return (only or format) == format and except ~= format and div.content or {}
    end,
    Image = function(picture)
      if format == "html" then picture.src = job.embedded[picture.src] end
      return picture
    end,
  })
end

local function page(template, variables)
  return { template = read(template), variables = variables, wrap_text = "none" }
end

write("out.docx", pandoc.write(edition("docx"), "docx"))
write("out.typ", pandoc.write(edition("pdf"), "typst", page("page.typ", { language = language })))
local web = edition("html")
web.meta.pagetitle = stringify(doc.meta.title or "Untitled")
write("out.html", pandoc.write(web, "html", page("page.html", {})))
