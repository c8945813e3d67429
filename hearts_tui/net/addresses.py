"""The addresses to put in an invitation, from this machine's own interfaces and routing table."""

import re
import subprocess
import sys
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from pathlib import Path

import ifaddr

_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vboxnet", "virtualbox", "hyper-v"),
    *("tun", "utun", "tap", "wg", "wireguard", "wintun", "ppp"),
)
"""The prefixes of the names of virtual machines' and VPNs' interfaces."""
_WIDEST_IPV4, _IPV6_LINK = 16, 64
"""The shortest IPv4 prefix that counts as one local network, and the prefix of an IPv6 link."""
_DEFAULT_ROUTE = re.compile(
    r"^(\S+)\t0{8}\t(?:\S+\t){5}0{8}\t"  # Linux, which lists the preferred route first
    r"|^ *interface: (\S+)"  # macOS and the BSDs
    r"|^ *0\.0\.0\.0 +0\.0\.0\.0 +\S+ +([\d.]+) +\d+\s*$",  # Windows
    re.MULTILINE,
)


def addresses(listen: str) -> list[str]:
    """Return this machine's addresses, the likeliest to be reached first: the default route's."""
    if listen not in ("0.0.0.0", "::"):
        return [listen]
    routes = ["".join(groups) for groups in _DEFAULT_ROUTE.findall(_routing_table())]
    ranks = {}
    for adapter in ifaddr.get_adapters():
        own = [ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0]) for ip in adapter.ips]
        names = {adapter.name, *map(str, own)}
        route = next((place for place, name in enumerate(routes) if name in names), len(routes))
        is_loopback = any(address.is_loopback for address in own)  # WSL2 keeps another one there
        is_virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for address in own:
            if address.version == ip_address(listen).version and not address.is_link_local:
                rank = is_loopback, route == len(routes), is_virtual, route, not address.is_global
                ranks[str(address)] = rank
    return sorted(ranks, key=ranks.__getitem__) or ["localhost"]


def is_public(address: str) -> bool:
    """Return whether an address is public. Any name counts as public.

    Tailscale's addresses are not public, nor are those of most homes and offices.
    """
    try:
        found = ip_address(address)
    except ValueError:
        return True
    return (getattr(found, "ipv4_mapped", None) or found).is_global


def is_near(address: str) -> bool:
    """Return whether the address reaches this machine without crossing the internet."""
    return not is_public(address) or shared_network(address) is not None


def shared_network(address: str) -> IPv4Network | IPv6Network | None:
    """Return the network of this machine's that contains the address, or `None`."""
    try:
        found = ip_address(address)
    except ValueError:
        return None
    found = getattr(found, "ipv4_mapped", None) or found
    networks = (
        ip_network((ip.ip, max(ip.network_prefix, _WIDEST_IPV4)), strict=False)
        if isinstance(ip.ip, str)
        else ip_network((ip.ip[0], _IPV6_LINK), strict=False)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    )
    return next((network for network in networks if found in network), None)


def _routing_table() -> str:
    """Return the routing table as text, or "" if it cannot be read. No packet is sent."""
    asked = ("print", "-4", "0.0.0.0") if sys.platform == "win32" else ("-n", "get", "default")
    try:
        if sys.platform == "linux":
            return Path("/proc/net/route").read_text("ascii", "replace")
        return subprocess.check_output(
            ["route", *asked], stderr=subprocess.DEVNULL, timeout=2, encoding="latin-1"
        )
    except (OSError, subprocess.SubprocessError):
        return ""
