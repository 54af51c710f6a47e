# Godot 3. Writes the pose of every node in the group "carrysim" at each physics step, for `carrysim analyze`.
# Add it to a scene or as an autoload. A node's name is its body's name in the scenario.
extends Node

export(String) var path = "res://recording.csv"

var _file := File.new()
var _steps := 0


func _ready() -> void:
	if _file.open(path, File.WRITE) != OK:
		push_error("Cannot write " + path)
		set_physics_process(false)
		return
	_file.store_line("time,body,x,y,z,qx,qy,qz,qw")


func _physics_process(delta: float) -> void:
	for node in get_tree().get_nodes_in_group("carrysim"):
		var p: Vector3 = node.global_transform.origin
		var q: Quat = node.global_transform.basis.get_rotation_quat()
		var row := PoolStringArray(["%.6f" % (_steps * delta), node.name])
		for value in [p.x, p.y, p.z, q.x, q.y, q.z, q.w]:
			row.append("%.6f" % value)
		_file.store_csv_line(row)
	_steps += 1


func _exit_tree() -> void:
	_file.close()
