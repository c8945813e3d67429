"""The wording about the web page, and for a browser that is refused."""

WRONG_LINK = "This link is wrong, or has been withdrawn. Ask the host for a new one."
NOT_UNDERSTOOD = "The page sent something that the game does not understand. Please reload it."
NOT_ENCRYPTED = (
    "This game of Hearts is served without encryption, and so only to its own network: on the "
    "internet, others could read your link and your cards. Join the host's Wi-Fi or Tailscale "
    "network, or ask the host to serve it over HTTPS, with --certificate or --web-url."
)
OTHER_SITE = "Only the game's own page may open this socket."
NO_SUCH_PAGE = "There is no such page. Open the link that the host gave you."
WHAT_THE_PAGE_DOES = (
    "A friend can scan a code with their phone, and play in its browser.",
    "This computer will then also listen on port {port}, or on another if that is taken. The page "
    "is not encrypted, so it is served only to your own network, such as your Wi-Fi.",
)
ONLY_PRIVATE = "with no --certificate or --web-url, the page is not served to the internet"

# These tell the host why a link cannot work, and what will.
_ENCRYPT = "serve the page over HTTPS, with --certificate or --web-url"
ONLY_THIS_MACHINE = "The link works only on this computer, and not on a phone. {remedy}."
NOT_LISTENING = (
    "The link cannot work: it leads to {host}, but the game listens on {listen}. "
    "Start again with --listen {wanted}."
)
ONLY_NEARBY = (
    "The link to {host} is not encrypted, so it works only from this computer's own "
    "network{network}. For friends elsewhere, send the ssh command, or " + _ENCRYPT + "."
)
OTHER_NAME = (
    "Browsers will refuse the link: it leads to {host}, but the certificate is for {name}. "
    "Start again with that name in --address."
)

# These tell the log why a browser was refused.
CAME_UNENCRYPTED = (
    f"it came over the internet unencrypted. They can join your network, or you can {_ENCRYPT}."
)
OTHER_ORIGIN = "another site asked for the socket. If that is your proxy, name it in --web-url."
OTHER_METHOD = "it asked for something other than GET or HEAD."
OTHER_PATH = "there is no such file. If your proxy adds a path, put that in --web-url."
NO_UPGRADE = "the socket was asked for as a plain page. A proxy must pass on WebSockets."
NO_TLS = "it did not use https://, or did not trust the certificate."
