# Completion for fish. kiai itself says what may come next.

function __kiai_complete
    set -l begun (commandline -ct)
    kiai --complete (commandline -opc)[2..] "$begun" 2>/dev/null | string match -e -r .
end
complete -c kiai -n '__kiai_complete >/dev/null' -f -a '(__kiai_complete)'
