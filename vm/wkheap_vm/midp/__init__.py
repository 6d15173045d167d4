"""A plug-in: the phone around a MIDlet. The native methods of `javax.microedition` are in `natives/`.

its life      `suite`, `launch`, `events`, `platform`, `survival`, `blame`
its user      `scenario`, `steps`, `script`, `explorer`, `inputs`, `view`
its screen    `pixels`, `pen`, `pictures`, `shapes`, `fonts`, `glyphs`, `png`
its services  `phone`, `network`, `replies`, `records`, `audio`
"""
