-- Posts the lines of a file in turn.
local requests, sent = {}, 0

function init(arguments)
  local headers = { ["Content-Type"] = "application/x-www-form-urlencoded", ["HX-Request"] = "true" }
  for body in io.lines(arguments[1]) do
    requests[#requests + 1] = wrk.format("POST", nil, headers, body)
  end
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end
