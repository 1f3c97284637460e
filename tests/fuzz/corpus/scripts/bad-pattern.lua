local _ = ("a"):rep(60):find(("a*"):rep(20) .. "b")
