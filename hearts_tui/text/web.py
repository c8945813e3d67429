"""What is said of the page for browsers, and to a browser that does not get the handheld."""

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
    "is not encrypted, so it is served only to private networks, such as your Wi-Fi.",
)
ONLY_PRIVATE = "with no --certificate or --web-url, the page is served only to private networks"
