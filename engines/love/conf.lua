function love.conf(settings)
  settings.identity = "check"
  settings.window.width, settings.window.height = 320, 180
end

-- The default shows the error in a window, and waits.
function love.errorhandler(message)
  io.stderr:write(debug.traceback(tostring(message), 2), "\n")
  os.exit(1)
end
