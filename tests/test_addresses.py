"""Which of a machine's addresses is offered first. Each machine here is made up."""

import ifaddr
import pytest

from hearts_tui.net import addresses

LINUX = """\
Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
{}\t00000000\t0101A8C0\t0003\t0\t0\t50\t00000000\t0\t0\t0
eth0\t00000000\t0101A8C0\t0003\t0\t0\t100\t00000000\t0\t0\t0
eth1\t0038A8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0
"""
MACOS = "   route to: default\n    gateway: 192.168.1.1\n  interface: en1\n      flags: <UP>\n"
WINDOWS = """\
Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik\r
          0.0.0.0          0.0.0.0      192.168.1.1     192.168.1.20     35\r
"""
HOME, OTHER = "192.168.1.20", "192.168.56.1"


@pytest.mark.parametrize(
    ("table", "adapters", "offered"),
    [
        (
            LINUX.format("eth0"),
            {"lo": "127.0.0.1 10.255.255.254", "eth0": "172.29.3.4"},
            "172.29.3.4 127.0.0.1 10.255.255.254",
        ),
        (
            LINUX.format("wlan0"),
            {"tun0": "10.8.0.2", "eth1": OTHER, "eth0": "10.0.0.5", "wlan0": HOME},
            f"{HOME} 10.0.0.5 {OTHER} 10.8.0.2",
        ),
        (LINUX.format("tun0"), {"tun0": "10.8.0.2", "eth0": HOME}, f"{HOME} 10.8.0.2"),
        (MACOS, {"bridge100": OTHER, "en0": "169.254.1.1", "en1": HOME}, f"{HOME} {OTHER}"),
        (WINDOWS, {"Ethernet 2": OTHER, "Hyper-V Virtual Ethernet": HOME}, f"{HOME} {OTHER}"),
        ("", {"VirtualBox Host-Only": OTHER, "Wi-Fi": HOME}, f"{HOME} {OTHER}"),
        ("", {}, "localhost"),
    ],
    ids=["WSL2", "two routes", "a VPN", "macOS", "Windows", "no routing table", "no network"],
)
def test_the_default_route_comes_first_and_then_the_rest(monkeypatch, table, adapters, offered):
    found = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name) for ip in ips.split()])
        for name, ips in adapters.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(addresses, "_routing_table", lambda: table)
    assert addresses.addresses("0.0.0.0") == offered.split()


def test_only_addresses_that_are_listened_on_are_offered(monkeypatch):
    ips = [ifaddr.IP(ip, 24, "wlan0") for ip in (HOME, ("fe80::1", 0, 2), ("fd00::1", 0, 0))]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("wlan0", "wlan0", ips)])
    assert addresses.addresses("::") == ["fd00::1"]
    assert addresses.addresses(OTHER) == [OTHER]
