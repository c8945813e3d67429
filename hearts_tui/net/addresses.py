"""The addresses to put in an invitation. They come from this machine's own interfaces."""

from ipaddress import ip_address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "vethernet", "hyper-v")


def addresses(listen: str) -> list[str]:
    """The likeliest to be reached comes first."""
    if listen not in ("0.0.0.0", "::"):
        return [listen]
    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for found in adapter.ips:
            address = ip_address(found.ip if isinstance(found.ip, str) else found.ip[0])
            if address.version == ip_address(listen).version and not address.is_link_local:
                ranked.append(
                    (address.is_loopback, is_virtual, not address.is_global, str(address))
                )
    return [row[-1] for row in sorted(ranked, key=lambda row: row[:-1])] or ["localhost"]
