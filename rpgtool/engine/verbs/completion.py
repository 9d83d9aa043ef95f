"""`completion`."""

from typing import Annotated

from rpgtool.engine.sitting import Sitting
from rpgtool.kit.commands import Argument, Commands
from rpgtool.locales import _
from rpgtool.model.resolution import Resolution
from rpgtool.schema import names

commands = Commands()

_SCRIPTS = {
    "bash": r"""_rpgtool() {
    local candidate
    COMPREPLY=()
    while IFS= read -r candidate; do
        printf -v candidate %q "$candidate"
        COMPREPLY+=("${candidate//\\,/,}")
    done < <(rpgtool __complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _rpgtool rpgtool""",
    "zsh": r"""_rpgtool() {
    local -a candidates
    candidates=(${(f)"$(rpgtool __complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
    if (( $#candidates )); then compadd -U -a candidates; else _files; fi
}
compdef _rpgtool rpgtool""",
    "fish": r"""function __rpgtool
    set -l partial (commandline -ct)
    rpgtool __complete (commandline -opc)[2..-1] "$partial" 2>/dev/null
end
complete -c rpgtool -f -a '(__rpgtool)'""",
}


@commands.add(
    "completion",
    _("Print the script that makes Tab work in your shell."),
    "completion bash",
    chore=True,
    records=False,
)
def completion(
    sitting: Sitting, shell: Annotated[str, Argument("SHELL", _("bash, zsh or fish."))]
) -> Resolution:
    script = _SCRIPTS[names.choose_name(shell, _SCRIPTS, "shell")]
    resolution = Resolution("", result={"script": script})
    resolution.verbatim = script
    return resolution
