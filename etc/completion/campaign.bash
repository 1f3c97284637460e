# shellcheck shell=bash
# Bash completion for campaign. To load it by hand: source <(campaign completion bash)

# _campaign_escape BEFORE: makes $word fit to follow that much of the line.
_campaign_escape() {
    local quote=${1: -1} apostrophe="'\\''" character
    case $quote in
    \')
        word=${word//\'/"$apostrophe"}
        # Readline takes the quote after an escaped apostrophe for the start of a new word.
        local entered=${word%"$apostrophe"*}$apostrophe
        [[ $1 != *"$entered" ]] || word=${word#"$entered"}
        ;;
    \")
        for character in \\ \" \$ \`; do word=${word//"$character"/"\\$character"}; done
        ;;
    *)
        printf -v word %q "$word"
        word=${word//:/\\:}
        return
        ;;
    esac
    # Readline takes a quote at either end for the opening or the closing one, and else adds those.
    [[ $word != *"$quote" ]] || word+=$quote
    [[ $word != "$quote"* ]] || word=$quote$word
}

_campaign() {
    local typed=${COMP_LINE:0:COMP_POINT} kind word
    local before=${typed%"$2"}
    COMPREPLY=()
    {
        read -r kind
        while IFS= read -r word; do
            _campaign_escape "$before"
            COMPREPLY+=("$word")
        done
    } < <("${1/#\~/$HOME}" __complete "$typed" 2>/dev/null)

    case $kind in
    files) compopt -o default ;;
    folders) compopt -o dirnames ;;
    *) [[ ${COMPREPLY[0]-} != *[=.] ]] || compopt -o nospace ;;
    esac 2>/dev/null
    return 0
}

complete -F _campaign campaign
