hidden-text:
  severity: error
  summary: Characters hide or reorder text
  reason: The model reads what a reviewer cannot see. Joiners in emoji, and in scripts that need them, are fine.
  fix: delete the character
  failing:
    - AGENTS.md: "Keep the logs.\u202E\n"
    - AGENTS.md: "Be brief.\U000E0068\U000E0069\n"
    - AGENTS.md: "Never de\u200Blete.\n"
  passing:
    - AGENTS.md: "Keep the logs.\n"
    - AGENTS.md: "Sign with \U0001F469\u200D\U0001F4BB.\n"
embedded-secret:
  severity: error
  summary: A credential is written in the file
  reason: Instructions are shared, committed and sent to a model. The finding never repeats the value.
  fix: revoke it, and name an environment variable instead
  # In an example, `[N random]` stands for that many random letters and digits.
  failing:
    - AGENTS.md: |
        Log in with ghp_[36 random].
  passing:
    - AGENTS.md: |
        Log in with the token in `$GITHUB_TOKEN`.
    - AGENTS.md: "Set `api_key = \"sk-your-key-goes-here-123\"`.\n"
unused-suppression:
  severity: warning
  summary: An `ignore` comment covers no finding
  reason: It would hide the next real finding in that place.
  fix: delete the comment
  failing:
    - AGENTS.md: |
        <!-- forwardtest: ignore broken-link -->
        Be brief.
  passing:
    - AGENTS.md: |
        <!-- forwardtest: ignore broken-link: the build makes it -->
        See [the reference](api.md).
