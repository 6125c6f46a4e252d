-- Sends the requests of a file in turn, one a line: method, path, login token and body, with tabs.
-- Given a second file, it writes there the status of each refusal and the id of each completion.

local requests, sent = {}, 0

function init(arguments)
  for line in io.lines(arguments[1]) do
    local method, path, token, body = line:match("^(.-)\t(.-)\t(.-)\t(.*)$")
    local headers = { ["Host"] = wrk.headers["Host"], ["Accept-Encoding"] = "gzip, deflate, br" }
    if token ~= "" then headers["Cookie"] = "valka_login=" .. token end
    if body ~= "" then headers["Content-Type"] = "application/json" end
    requests[#requests + 1] = wrk.format(method, path, headers, body ~= "" and body or nil)
  end
  if arguments[2] then
    local answers = assert(io.open(arguments[2], "w"))
    answers:setvbuf("line")
    response = function(status, _, body)
      local completion = body:match('^{"id":(%d+),"session_id"')
      if status ~= 200 or completion then answers:write(status, " ", completion or "", "\n") end
    end
  end
end

function request()
  sent = sent % #requests + 1
  return requests[sent]
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format(
    '{"requests":%d,"seconds":%f,"mean":%f,"p50":%f,"p99":%f,"failures":%d}\n',
    summary.requests, summary.duration / 1e6, summary.requests > 0 and latency.mean / 1e3 or 0,
    latency:percentile(50) / 1e3, latency:percentile(99) / 1e3,
    errors.connect + errors.read + errors.write + errors.timeout + errors.status))
end
