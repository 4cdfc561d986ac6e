-- Drives `forwardtest server` from Neovim, and writes what it saw to seen.json.
local seen = {}
local client = vim.lsp.start_client({ cmd = { vim.env.PYTHON, "-m", "forwardtest", "server" }, root_dir = vim.fn.getcwd() })
vim.lsp.buf_attach_client(0, client)

local function codes()
  return vim.tbl_map(function(one) return one.code end, vim.diagnostic.get(0))
end
local function wait_for(code, is_wanted)
  return vim.wait(60000, function() return vim.tbl_contains(codes(), code) == is_wanted end, 10)
end
local function ask(method, line, character)
  local position = { line = line, character = character }
  local params = {
    textDocument = { uri = vim.uri_from_bufnr(0) }, position = position,
    range = { start = position, ["end"] = position }, context = { diagnostics = {} },
  }
  return vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 60000)[client].result
end
local function apply(line, title)
  for _, action in ipairs(ask("codeAction", line, 0)) do
    if action.title:find(title) then
      return vim.lsp.util.apply_workspace_edit(action.edit, vim.lsp.get_client_by_id(client).offset_encoding)
    end
  end
end

seen.opened = wait_for("mislabelled-step", true)
seen.hover = ask("hover", 1, 3).contents.value
seen.agent = ask("definition", 1, 18)[1].uri
seen.step = ask("definition", 0, 30)[1].range.start.line
apply(0, "Fix")
seen.fixed = wait_for("mislabelled-step", false)
vim.api.nvim_buf_set_lines(0, 3, 3, false, { "", "See 🎉 [the café](./gone.md)." })
seen.unsaved = wait_for("broken-link", true)
apply(4, "Accept")
seen.accepted = wait_for("broken-link", false)
seen.lines = vim.api.nvim_buf_get_lines(0, 0, -1, false)
vim.fn.writefile({ vim.fn.json_encode(seen) }, "seen.json")
