// A building's gateway. It registers its devices, logs what they report, and answers a few queries in JSON.

var KINDS = ['thermostat', 'meter', 'door', 'light', 'smoke'];
var FLOORS = 4, ROOMS_PER_FLOOR = 10, DEVICES = 120, REPORTS = 800;

var seed = 2024;
function random(limit) {
    seed = (seed * 75 + 74) % 65537;
    return seed % limit;
}

function Device(id, kind, room) {
    this.id = id;
    this.name = kind + '-' + id;
    this.kind = kind;
    this.room = room;
    this.battery = 100;
    this.limits = { low: 10 + random(10), high: 80 + random(15) };
    this.history = [];
}

Device.prototype.record = function (time, value) {
    var level = value < this.limits.low ? 'low' : value > this.limits.high ? 'high' : 'normal';
    var event = { device: this, time: time, value: value, level: level, acknowledged: false };
    this.history.push(event);
    this.battery -= random(4);
    return event;
};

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

Gateway.prototype.register = function (kind, room) {
    var device = new Device(this.devices.length, kind, room);
    this.devices.push(device);
    this.byName[device.name] = device;
    (this.byRoom[room] = this.byRoom[room] || []).push(device);
};

Gateway.prototype.receive = function (id, time, value) {
    var event = this.devices[id].record(time, value);
    if (event.level !== 'normal') this.alarms.push(event);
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
            var kind = kinds[device.kind] = kinds[device.kind] || { devices: 0, reports: 0, peak: 0 };
            kind.devices++;
            device.history.forEach(function (event) {
                kind.reports++;
                if (event.value > kind.peak) kind.peak = event.value;
            });
        });
        return kinds;
    }
};

var gateway = new Gateway();
for (var i = 0; i < DEVICES; i++) {
    var room = 'room ' + ((1 + random(FLOORS)) * 100 + random(ROOMS_PER_FLOOR));
    gateway.register(KINDS[random(KINDS.length)], room);
}
for (var time = 0, count = 0; count < REPORTS; count++) {
    time += 1 + random(30);
    gateway.receive(random(DEVICES), time, random(100));
}
print(DEVICES, 'devices in', Object.keys(gateway.byRoom).length, 'rooms,', gateway.alarms.length, 'alarms');

[
    { query: 'summary' },
    { query: 'room', room: 'room 204' },
    { query: 'history', name: gateway.devices[17].name, last: 3 },
    { query: 'batteries', below: 82 },
    { query: 'acknowledge', before: time - 600 }
].forEach(function (request) {
    print(request.query + ':', gateway.answer(JSON.stringify(request)));
});
