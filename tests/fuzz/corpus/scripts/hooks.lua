on("changed", function(who, key, before, after)
  if key == "nerve" then tell("nerve", ("%s: %d to %d"):format(who.name, before, after)) end
end)
on_date(1, 1, function() todo(world, "A year begins") end)
command { name = "try", summary = "Try", writes = true, params = { { "character", "character", "who" } },
  run = function(args)
    local total, faces = roll(3, 6, "luck")
    table.sort(faces)
    args.character:add("nerve", total)
    return { faces = faces, words = ("a (b) c=d"):gsub("%f[%w](%w)=?(%w-)%b()", "%2%1") }
  end }
