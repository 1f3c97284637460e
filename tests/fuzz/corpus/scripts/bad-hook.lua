on("never", function() end)
