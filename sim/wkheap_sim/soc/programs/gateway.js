// A building's gateway. It registers its devices, polls them, and answers a few queries in JSON.

function Device(id, kind, room, battery) {
    this.id = id;
    this.name = kind + '-' + id;
    this.kind = kind;
    this.room = room;
    this.battery = battery;
    this.limits = { low: 2 + (id & 3), high: 120 + (id & 7) };
    this.history = [];
}

Device.prototype.mean = function () {
    var total = this.history.reduce(function (sum, event) { return sum + event.value; }, 0);
    return this.history.length ? Math.round(total / this.history.length) : null;
};

function Gateway() {
    this.devices = [];
    this.byName = {};
    this.byRoom = {};
    this.alarms = [];
}

Gateway.prototype.register = function (kind, room, battery) {
    var device = new Device(this.devices.length, kind, room, battery);
    this.devices.push(device);
    this.byName[device.name] = device;
    (this.byRoom[room] = this.byRoom[room] || []).push(device);
};

Gateway.prototype.receive = function (id, time, value) {
    var device = this.devices[id], limits = device.limits;
    var level = value < limits.low ? 'low' : value > limits.high ? 'high' : 'normal';
    var event = { device: device, time: time, value: value, level: level, acknowledged: false };
    device.history.push(event);
    if (level !== 'normal') this.alarms.push(event);
};

Gateway.prototype.answer = function (text) {
    var request = JSON.parse(text);
    return JSON.stringify(this.queries[request.query].call(this, request));
};

Gateway.prototype.queries = {
    room: function (request) {
        return (this.byRoom[request.room] || []).map(function (device) {
            return { name: device.name, mean: device.mean(), battery: device.battery };
        });
    },
    history: function (request) {
        return this.byName[request.name].history.slice(-request.last).map(function (event) {
            return [event.time, event.value, event.level];
        });
    },
    acknowledge: function (request) {
        this.alarms.forEach(function (event) { event.acknowledged = event.time < request.before; });
        this.alarms = this.alarms.filter(function (event) { return !event.acknowledged; });
        return { open: this.alarms.length };
    },
    batteries: function (request) {
        return this.devices
            .filter(function (device) { return device.battery < request.below; })
            .sort(function (a, b) { return a.battery - b.battery || a.id - b.id; })
            .map(function (device) { return device.name; });
    },
    summary: function () {
        var kinds = {};
        this.devices.forEach(function (device) {
            var kind = kinds[device.kind] = kinds[device.kind] || { devices: 0, reports: 0 };
            kind.devices++;
            kind.reports += device.history.length;
        });
        return kinds;
    }
};

// Stands in for the building. Returns the time of the last report.
function simulate(gateway, devices, polls) {
    var kinds = ['thermostat', 'meter', 'door', 'light'], noise = 2024, time = 0, id;
    for (id = 0; id < devices; id++) {
        noise = noise * 75 % 65537;
        gateway.register(kinds[noise % 4], 'room ' + (200 + noise % 15), 40 + noise % 61);
    }
    while (polls--) {
        for (id = 0; id < devices; id++) {
            noise = noise * 75 % 65537;
            gateway.receive(id, time += 15, noise % 128);
        }
    }
    return time;
}

var gateway = new Gateway();
var now = simulate(gateway, 32, 22);
print(gateway.devices.length, 'devices in', Object.keys(gateway.byRoom).length, 'rooms,',
      gateway.alarms.length, 'alarms');

[
    { query: 'summary' },
    { query: 'room', room: 'room 204' },
    { query: 'history', name: gateway.devices[17].name, last: 3 },
    { query: 'batteries', below: 45 },
    { query: 'acknowledge', before: now - 600 }
].forEach(function (request) {
    print(request.query + ':', gateway.answer(JSON.stringify(request)));
});
