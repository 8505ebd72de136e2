#compdef kiai
# Completion for zsh. kiai itself says what may come next.

local -a lines keys others
lines=(${(f)"$(kiai --complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
keys=(${(M)lines:#*=$'\t'*})
others=(${lines:|keys})
keys=(${keys/$'\t'/:})
others=(${others/$'\t'/:})
if (($#lines)); then _describe kiai others -- keys -S ''; else _files; fi
