-- Loads this folder's kit in LÖVE 11: `local kit = require("assets")`.
-- seedkiln writes this file, so make your changes in a copy.

local folder = (...):gsub("%.init$", ""):gsub("%.", "/") .. "/"

local function run(path)
  return assert(love.filesystem.load(folder .. path))()
end

local index = run("kit.lua")
local kit = { index = index }

--- Wraps `load` so that it takes a name in a section of the index, and loads each name once.
local function cached(section, load)
  local loaded = {}
  return function(name)
    if not loaded[name] then
      local entry = index[section][name]
      if not entry then
        error(("%skit.lua has no %q among its %s"):format(folder, tostring(name), section), 2)
      end
      loaded[name] = load(entry, name)
    end
    return loaded[name]
  end
end

--- A list of names, or a galaxy.
---@type fun(name: string): table
kit.data = cached("data", run)

---@type fun(name: string): love.Font
kit.font = cached("fonts", function(path)
  local font = love.graphics.newFont(folder .. path)
  font:setFilter("nearest", "nearest")
  return font
end)

--- A whole picture.
---@type fun(name: string): love.Image
kit.image = cached("textures", function(entry)
  local image = love.graphics.newImage(folder .. entry.image)
  image:setFilter("nearest", "nearest")
  return image
end)

--- A picture with no table of its own is one frame, with its pivot in the middle.
local function stillSheet(width, height)
  local whole = { x = 0, y = 0, w = width, h = height }
  local frame = { frame = whole, spriteSourceSize = whole, sourceSize = whole, pivot = { x = 0.5, y = 0.5 } }
  return { frames = { frame }, meta = { frameTags = {} } }
end

local sheetOf = cached("textures", function(entry, name)
  local width, height = kit.image(name):getDimensions()
  local sheet = entry.sheet and run(entry.sheet) or stillSheet(width, height)
  sheet.quads, sheet.tags = {}, {}
  for at, frame in ipairs(sheet.frames) do
    local area = frame.frame
    sheet.quads[at - 1] = love.graphics.newQuad(area.x, area.y, area.w, area.h, width, height)
  end
  for _, tag in ipairs(sheet.meta.frameTags) do
    sheet.tags[tag.name] = tag
  end
  return sheet
end)

---@class Sprite
---@field frame integer The frame that it shows, from 0. Set it to pick a tile.
---@field finished boolean Whether an animation that plays once has ended.
---@field meta table The facts of the picture's JSON, such as `body`.
---@field image love.Image
---@field quads table<integer, love.Quad> Each frame's, from 0, for a SpriteBatch.
local Sprite = {}
Sprite.__index = Sprite

--- A picture that can play its animations.
---@param name string
---@param animation? string What to start playing.
---@return Sprite
function kit.sprite(name, animation)
  local sheet = sheetOf(name)
  local sprite = { name = name, image = kit.image(name), sheet = sheet, meta = sheet.meta, quads = sheet.quads }
  sprite.frame, sprite.finished = 0, false
  setmetatable(sprite, Sprite)
  if animation then
    sprite:play(animation)
  end
  return sprite
end

--- Starts an animation, unless it is playing already.
---@param animation string Such as "walk", or in an atlas "hero/walk".
function Sprite:play(animation)
  local tag = self.sheet.tags[self.name .. "/" .. animation] or self.sheet.tags[animation]
  if not tag then
    error(("%s has no animation %q"):format(self.name, animation), 2)
  end
  if tag ~= self.tag or self.finished then
    self.tag, self.frame, self.milliseconds, self.finished = tag, tag.from, 0, false
  end
end

---@param seconds number
function Sprite:update(seconds)
  local tag = self.tag
  if not tag then
    return
  end
  self.milliseconds = self.milliseconds + 1000 * seconds
  while not self.finished do
    local duration = math.max(1, self.sheet.frames[self.frame + 1].duration)
    if self.milliseconds < duration then
      return
    end
    self.milliseconds = self.milliseconds - duration
    if self.frame < tag.to then
      self.frame = self.frame + 1
    elseif tag["repeat"] then
      self.finished = true
    else
      self.frame = tag.from
    end
  end
end

--- Draws it with its pivot at `x`, `y`. A `scaleX` of -1 flips it.
---@type fun(self: Sprite, x: number, y: number, radians?: number, scaleX?: number, scaleY?: number)
function Sprite:draw(x, y, radians, scaleX, scaleY)
  local frame = self.sheet.frames[self.frame + 1]
  -- A pivot between pixels would make the picture's pixels uneven.
  local left = math.floor(frame.pivot.x * frame.sourceSize.w + 0.5) - frame.spriteSourceSize.x
  local top = math.floor(frame.pivot.y * frame.sourceSize.h + 0.5) - frame.spriteSourceSize.y
  love.graphics.draw(self.image, self.quads[self.frame], x, y, radians, scaleX, scaleY, left, top)
end

--- A nine-slice's three strips along one axis: start and length on the sheet, then in the box.
local function strips(whole, before, after, wanted)
  local middle, stretched = whole - before - after, math.max(0, wanted - before - after)
  return {
    { 0, before, 0, before },
    { before, middle, before, stretched },
    { before + middle, after, before + stretched, after },
  }
end

local piece

--- Fills a box with a panel, keeping its corners as they are.
---@type fun(self: Sprite, x: number, y: number, width: number, height: number)
function Sprite:stretch(x, y, width, height)
  local frame = self.sheet.frames[self.frame + 1]
  local area, borders = frame.frame, frame.borders or error(self.name .. " is no nine-slice", 2)
  piece = piece or love.graphics.newQuad(0, 0, 1, 1, 1, 1)
  for _, column in ipairs(strips(area.w, borders.left, borders.right, width)) do
    for _, row in ipairs(strips(area.h, borders.top, borders.bottom, height)) do
      if column[2] > 0 and row[2] > 0 then
        piece:setViewport(area.x + column[1], area.y + row[1], column[2], row[2], self.image:getDimensions())
        love.graphics.draw(self.image, piece, x + column[3], y + row[3], 0, column[4] / column[2], row[4] / row[2])
      end
    end
  end
end

-- LÖVE loops only whole files. A piece with an intro is a queue, which `kit.update` keeps filled.
local queues = {}
local BUFFERS = 3

local function refill(source, queued)
  while source:getFreeBufferCount() > 0 do
    source:queue(queued.samples, queued.start, queued.samples:getSize() - queued.start)
  end
end

--- For each sound, a function that makes a new source of it.
local makerOf = cached("sounds", function(entry)
  if (entry.loop_start or 0) > 0 then
    local samples = love.sound.newSoundData(folder .. entry.takes[1])
    local bits, channels = samples:getBitDepth(), samples:getChannelCount()
    return function()
      local source = love.audio.newQueueableSource(samples:getSampleRate(), bits, channels, BUFFERS)
      queues[source] = { samples = samples, start = entry.loop_start * channels * bits / 8 }
      source:queue(samples)
      refill(source, queues[source])
      return source
    end
  end
  local takes, turn = {}, 0
  for at, path in ipairs(entry.takes) do
    takes[at] = love.audio.newSource(folder .. path, entry.loop_start and "stream" or "static")
    takes[at]:setLooping(entry.loop_start ~= nil)
  end
  return function()
    turn = turn % #takes + 1
    return takes[turn]:clone()
  end
end)

--- Plays a sound, or the next of its takes. A loop goes on until you stop the source.
---@param name string
---@param volume? number From 0 to 1, which is the default.
---@return love.Source
function kit.play(name, volume)
  local source = makerOf(name)()
  source:setVolume(volume or 1)
  source:play()
  return source
end

--- Call this in `love.update` if any music has an intro.
function kit.update()
  for source, queued in pairs(queues) do
    if source:isPlaying() then
      refill(source, queued)
    elseif source:getFreeBufferCount() == BUFFERS then
      queues[source] = nil
    end
  end
end

return kit
