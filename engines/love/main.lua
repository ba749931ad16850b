-- Draws and plays a baked kit through its loader. `check` runs this, and checks what it prints.
local kit = require("assets")

local SIDE = 512
local MIDDLE = SIDE / 2
local canvas = love.graphics.newCanvas(SIDE, SIDE)
local counts = { frames = 0, slices = 0, sounds = 0 }

local function drawn(draw)
  love.graphics.push("all")
  love.graphics.setCanvas(canvas)
  love.graphics.clear(0, 0, 0, 0)
  love.graphics.setBlendMode("alpha", "premultiplied")
  draw()
  love.graphics.pop()
  return canvas
end

--- Compares a box of the canvas with `expected`, which gives the colour at a place in that box.
local function compare(what, left, top, width, height, expected)
  local seen, covered = canvas:newImageData(1, 1, left, top, width, height), 0
  for y = 0, height - 1 do
    for x = 0, width - 1 do
      local r, g, b, a = seen:getPixel(x, y)
      local wantR, wantG, wantB, wantA = expected(x, y)
      if a ~= wantA or (a > 0 and (r ~= wantR or g ~= wantG or b ~= wantB)) then
        error(("%s differs at %d, %d"):format(what, x, y))
      end
      covered = covered + a
    end
  end
  return covered
end

--- A picture's own PNG and table, read without the loader. Its frames are not trimmed.
local function own(name)
  local entry = kit.index.textures[name]
  local pixels = love.image.newImageData("assets/" .. entry.image)
  if entry.sheet then
    return pixels, love.filesystem.load("assets/" .. entry.sheet)()
  end
  local width, height = pixels:getDimensions()
  local slice = { keys = { { pivot = { x = math.ceil(width / 2), y = math.ceil(height / 2) } } } }
  return pixels, { frames = { { frame = { x = 0, y = 0, w = width, h = height } } }, meta = { slices = { slice } } }
end

--- The loader does not read the slice, so this pivot is a second opinion.
local function expectFrame(sprite, pixels, sheet, number)
  local area, pivot = sheet.frames[number + 1].frame, sheet.meta.slices[1].keys[1].pivot
  drawn(function() sprite:draw(MIDDLE, MIDDLE) end)
  compare(sprite.name .. " " .. number, MIDDLE - pivot.x, MIDDLE - pivot.y, area.w, area.h, function(x, y)
    return pixels:getPixel(area.x + x, area.y + y)
  end)
  counts.frames = counts.frames + 1
end

--- Looks halfway through each frame, and once more after the last.
local function expectAnimation(sprite, pixels, sheet, tag)
  sprite:play(tag.name)
  for number = tag.from, tag.to do
    local half = sheet.frames[number + 1].duration / 2000
    sprite:update(half)
    expectFrame(sprite, pixels, sheet, number)
    sprite:update(half)
  end
  sprite:update(0.001)
  assert(sprite.finished == (tag["repeat"] == "1"), tag.name)
  expectFrame(sprite, pixels, sheet, sprite.finished and tag.to or tag.from)
end

local function expectNineSlice(sprite, pixels, sheet)
  local area, middle = sheet.frames[1].frame, sheet.meta.slices[1].keys[1].center
  local function source(at, start, length)
    return at < start and at or at >= start + 3 * length and at - 2 * length or start + math.floor((at - start) / 3)
  end
  local width, height = area.w + 2 * middle.w, area.h + 2 * middle.h
  drawn(function() sprite:stretch(5, 7, width, height) end)
  compare(sprite.name, 5, 7, width, height, function(x, y)
    return pixels:getPixel(area.x + source(x, middle.x, middle.w), area.y + source(y, middle.y, middle.h))
  end)
  counts.slices = counts.slices + 1
end

local function checkPicture(name)
  local sprite, pixels, sheet = kit.sprite(name), own(name)
  for number = 0, #sheet.frames - 1 do
    sprite.frame = number
    expectFrame(sprite, pixels, sheet, number)
  end
  for _, tag in ipairs(sheet.meta.frameTags or {}) do
    expectAnimation(sprite, pixels, sheet, tag)
  end
  if sheet.frames[1].borders then
    sprite.frame = 0
    expectNineSlice(sprite, pixels, sheet)
  end
end

local function checkAtlas(page)
  for member in pairs(kit.sprite(page).meta.assets) do
    local sprite, pixels, sheet = kit.sprite(page, member), own(member)
    expectFrame(sprite, pixels, sheet, 0)
    if sheet.frames[1].borders then
      expectNineSlice(sprite, pixels, sheet)
    end
    for _, tag in ipairs(sheet.meta.frameTags or {}) do
      expectAnimation(kit.sprite(page), pixels, sheet, tag)
    end
  end
end

local function checkFont()
  -- LÖVE 11 does not read a TTF's kerning, so no two of these are kerned.
  local text = "The quick brown hen: ą ź ß 42"
  assert(kit.font("plain"):getWidth("To") < kit.font("plain"):getWidth("T") + kit.font("plain"):getWidth("o"))
  local shapes = love.graphics.newFont("assets/textures/plain.ttf", 12, "mono")
  local expected = drawn(function() love.graphics.print(text, shapes, 4, 4) end):newImageData()
  drawn(function() love.graphics.print(text, kit.font("plain"), 4, 4) end)
  assert(compare("the font", 0, 0, 200, 24, function(x, y) return expected:getPixel(x, y) end) > 200)
end

local function checkSounds()
  for name, entry in pairs(kit.index.sounds) do
    for _ = 1, name == "theme" and 0 or #entry.takes do
      local source = kit.play(name, 0)
      assert(source:isPlaying() and source:isLooping() == (entry.loop_start ~= nil), name)
      assert(math.abs(source:getDuration() / entry.seconds - 1) < (#entry.takes > 1 and 0.3 or 0.001), name)
      source:stop()
      counts.sounds = counts.sounds + 1
    end
  end
  -- Longer than the queue lasts unless it is refilled.
  local source, stop = kit.play("theme"), love.timer.getTime() + 3.2
  while love.timer.getTime() < stop do
    kit.update()
    love.timer.sleep(0.01)
  end
  source:stop()
end

--- JSON in which every table is an object, and every text is hexadecimal.
local function dump(value)
  if type(value) == "string" then
    return '"' .. love.data.encode("string", "hex", value) .. '"'
  elseif type(value) ~= "table" then
    return type(value) == "number" and ("%.17g"):format(value) or tostring(value)
  end
  local entries = {}
  for key, item in pairs(value) do
    entries[#entries + 1] = dump(tostring(key)) .. ":" .. dump(item)
  end
  return "{" .. table.concat(entries, ",") .. "}"
end

function love.run()
  for name, entry in pairs(kit.index.textures) do
    local check = name:match("^sprites") and checkAtlas or checkPicture
    check(name)
    if entry.sheet then
      print(entry.sheet, dump(select(2, own(name))))
    end
  end
  for name, path in pairs(kit.index.data) do
    print(path, dump(kit.data(name)))
  end
  checkFont()
  checkSounds()
  assert(select(2, pcall(kit.sprite, "nobody")):match('has no "nobody" among its textures'))
  print("counts", dump(counts))
  return function() return 0 end
end
